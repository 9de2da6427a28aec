// The command should be returned as received, but the rest of the input is moved to the front on top of it.

package main

import (
	"bytes"
	"fmt"
)

type inbox struct{ buf []byte }

func (in *inbox) feed(data string) { in.buf = append(in.buf, data...) }

func (in *inbox) discard(n int) {
	in.buf = append(in.buf[:0], in.buf[n:]...) // want: StaleAppend
}

func (in *inbox) command() []byte {
	end := bytes.IndexByte(in.buf, ';')
	if end < 0 {
		return nil
	}
	cmd := in.buf[:end]
	in.discard(end + 1) // want: StaleAppend
	return cmd
}

func main() {
	in := &inbox{}
	for _, packet := range []string{"PING;QU", "IT;"} {
		in.feed(packet)
		for cmd := in.command(); cmd != nil; cmd = in.command() {
			fmt.Println(string(cmd))
		}
	}
}
