// The search should reach every chamber with its own trail, but chambers queued from one fork all get the trail of the last.

package main

import "fmt"

type visit struct {
	chamber int
	trail   []byte
}

func (v visit) step(to int, turn byte) visit {
	return visit{to, append(v.trail, turn)} // want: StaleAppend
}

func main() {
	passages := [][]int{{1}, {2, 3}, nil, nil}
	queue := []visit{{0, nil}}
	for head := 0; head < len(queue); head++ {
		v := queue[head]
		for i, to := range passages[v.chamber] {
			queue = append(queue, v.step(to, "LR"[i])) // want: StaleAppend
		}
	}
	for _, v := range queue[1:] {
		fmt.Println(v.chamber, string(v.trail))
	}
}
