// The caller's frame should count each call it makes, but pushing the callee moves the frames first.

package main

import "fmt"

type frame struct{ depth, calls int }

type interpreter struct{ frames []frame }

func (in *interpreter) push() *frame {
	in.frames = append(in.frames, frame{depth: len(in.frames)}) // want: StaleAlias
	return &in.frames[len(in.frames)-1]
}

func (in *interpreter) pop() { in.frames = in.frames[:len(in.frames)-1] }

func (in *interpreter) call() {
	caller := &in.frames[len(in.frames)-1]
	in.push()      // want: StaleAlias
	caller.calls++ // want: StaleAlias
	in.pop()
}

func main() {
	in := &interpreter{frames: make([]frame, 1)}
	for i := 0; i < 3; i++ {
		in.call()
	}
	fmt.Println(in.frames[0].calls)
}
