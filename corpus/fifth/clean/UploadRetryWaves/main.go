// The two buffers change places after each wave, so retries never land in the slice being read.

package main

import (
	"fmt"
	"slices"
)

type uploader struct {
	stored   []int
	refused  []int
	attempts map[int]int
}

func status(part int, wave int) int {
	if part%10 == 9 {
		return 403
	}
	if wave == 0 && part != 10 {
		return 503
	}
	if wave == 1 && part == 20 {
		return 413
	}
	return 200
}

func (u *uploader) drain(parts []int) bool {
	pending := slices.Clone(parts)
	retry := make([]int, 0, 16)
	for wave := 0; wave < 4; wave++ {
		if len(pending) == 0 {
			return true
		}
		for _, part := range pending {
			u.attempts[part]++
			switch status(part, wave) {
			case 200:
				u.stored = append(u.stored, part)
			case 403:
				u.refused = append(u.refused, part)
			case 413:
				retry = append(retry, part+1, part+2)
			default:
				if u.attempts[part] < 3 {
					retry = append(retry, part)
				}
			}
		}
		spent := pending
		pending = retry
		retry = spent[:0]
	}
	return false
}

func main() {
	u := &uploader{attempts: map[int]int{}}
	parts := []int{10, 20, 30, 39, 40}
	done := u.drain(parts)
	fmt.Println(done, parts, u.stored, u.refused)
}
