// Commands are views of the input buffer, which is compacted only after they have been handled.

package main

import (
	"bytes"
	"fmt"
)

type conn struct {
	buf  []byte
	read int
}

func (c *conn) command() []byte {
	end := bytes.IndexByte(c.buf[c.read:], ';')
	if end < 0 {
		return nil
	}
	cmd := c.buf[c.read : c.read+end]
	c.read += end + 1
	return cmd
}

func (c *conn) receive(packet string, handle func([]byte)) {
	c.buf = append(c.buf, packet...)
	for cmd := c.command(); cmd != nil; cmd = c.command() {
		handle(cmd)
	}
	c.buf = append(c.buf[:0], c.buf[c.read:]...)
	c.read = 0
}

func main() {
	c := &conn{}
	for _, packet := range []string{"PING;ST", "AT;QU", "IT;"} {
		c.receive(packet, func(cmd []byte) { fmt.Println(string(cmd)) })
	}
}
