// The field is filtered in place, its tail is cleared through the old header, and then it is replaced.

package main

import "fmt"

type hire struct{ chair, until int }

type beach struct{ hires []*hire }

func (b *beach) expire(now int) []int {
	var freed []int
	kept := b.hires[:0]
	for _, h := range b.hires {
		if h.until > now {
			kept = append(kept, h)
		} else {
			freed = append(freed, h.chair)
		}
	}
	clear(b.hires[len(kept):])
	b.hires = kept
	return freed
}

func main() {
	b := &beach{[]*hire{{1, 11}, {2, 16}, {3, 12}, {4, 17}}}
	fmt.Println("freed", b.expire(13))
	for _, h := range b.hires {
		fmt.Println(h.chair, h.until)
	}
}
