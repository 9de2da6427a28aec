// The pointer to the caller's frame is taken again after the nested calls that may have moved the frames.

package main

import "fmt"

type frame struct{ calls, below int }

type profiler struct{ frames []frame }

func (p *profiler) top() *frame { return &p.frames[len(p.frames)-1] }

func (p *profiler) call(depth int) {
	caller := p.top()
	caller.calls++
	p.frames = append(p.frames, frame{})
	for i := 0; i < depth; i++ {
		p.call(depth - 1)
	}
	callee := p.frames[len(p.frames)-1]
	p.frames = p.frames[:len(p.frames)-1]
	caller = p.top()
	caller.below += callee.calls + callee.below
}

func main() {
	p := &profiler{frames: make([]frame, 1)}
	p.call(3)
	p.call(1)
	fmt.Println(p.top().calls, p.top().below)
}
