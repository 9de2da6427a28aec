// The half that stays is capped where the other half begins, so either hive can grow without touching the other.

package main

import "fmt"

type hive struct{ frames []int }

func (h *hive) divide() *hive {
	mid := len(h.frames) / 2
	swarm := &hive{h.frames[mid:]}
	h.frames = h.frames[:mid:mid]
	return swarm
}

func (h *hive) hang(frame int) {
	h.frames = append(h.frames, frame)
}

func main() {
	old := &hive{}
	for frame := 1; frame <= 5; frame++ {
		old.hang(frame)
	}
	swarm := old.divide()
	old.hang(6)
	swarm.hang(7)
	fmt.Println(old.frames, swarm.frames)
}
