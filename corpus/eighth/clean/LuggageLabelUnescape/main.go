// Unescaping in place writes at most one byte for each byte read, so the writer stays behind the reader.

package main

import "fmt"

func unescape(label []byte) []byte {
	out := label[:0]
	i := 0
	for i < len(label) {
		if label[i] == '%' && i+2 < len(label) {
			out = append(out, (label[i+1]-'0')<<4|(label[i+2]-'0'))
			i += 3
		} else if label[i] == '+' {
			out = append(out, ' ')
			i++
		} else {
			out = append(out, label[i])
			i++
		}
	}
	return out
}

func main() {
	label := []byte("Oslo+%28gate%207%29")
	label = unescape(label)
	fmt.Println(string(label))
}
