// Every failed delivery should be retried once a round, but from the second round the retries overwrite deliveries not yet tried.

package main

import "fmt"

type courier struct {
	delivered []int
	abandoned []int
	attempts  map[int]int
}

func status(id int, round int) int {
	if id%10 == 9 {
		return 410
	}
	if round == 0 && id != 10 {
		return 503
	}
	if round == 1 && id == 20 {
		return 413
	}
	return 200
}

func (c *courier) drain(pending []int) bool {
	retry := make([]int, 0, 16)
	for round := 0; round < 4; round++ {
		if len(pending) == 0 {
			return true
		}
		for _, id := range pending {
			c.attempts[id]++
			switch status(id, round) {
			case 200:
				c.delivered = append(c.delivered, id)
			case 410:
				c.abandoned = append(c.abandoned, id)
			case 413:
				// Too large: send it as two parts.
				retry = append(retry, id+1, id+2) // want: StaleAppend
			default:
				if c.attempts[id] < 3 {
					retry = append(retry, id) // want: StaleAppend
				}
			}
		}
		pending = retry
		retry = retry[:0]
	}
	return false
}

func main() {
	c := &courier{attempts: map[int]int{}}
	done := c.drain([]int{10, 20, 30, 39, 40})
	fmt.Println(done, c.delivered, c.abandoned)
}
