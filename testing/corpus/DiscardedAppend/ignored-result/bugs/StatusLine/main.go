// The line should carry the status code, but the result of formatting it is dropped in one arm of the switch.

package main

import (
	"fmt"
	"strconv"
)

func line(kind string, code int64) []byte {
	out := append(make([]byte, 0, 32), "status="...)
	switch kind {
	case "text":
		out = append(out, "ok"...)
	case "code":
		strconv.AppendInt(out, code, 10) // want: DiscardedAppend
	default:
		out = append(out, '?')
	}
	return append(out, ';')
}

func main() {
	fmt.Println(string(line("text", 200)), string(line("code", 404)))
}
