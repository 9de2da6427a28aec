// Frames are consumed from the front and the buffer only grows at its end, so frames handed out earlier stay intact.

package main

import "fmt"

type tape struct{ unread []byte }

func (t *tape) feed(chunk []byte) {
	t.unread = append(t.unread, chunk...)
}

func (t *tape) frame() []byte {
	if len(t.unread) == 0 || len(t.unread) <= int(t.unread[0]) {
		return nil
	}
	end := 1 + int(t.unread[0])
	body := t.unread[1:end]
	t.unread = t.unread[end:]
	return body
}

func main() {
	t := &tape{}
	var frames [][]byte
	for _, chunk := range [][]byte{{2, 7, 8, 3}, {4, 5}, {6, 1, 9}} {
		t.feed(chunk)
		for f := t.frame(); f != nil; f = t.frame() {
			frames = append(frames, f)
		}
	}
	fmt.Println(frames)
}
