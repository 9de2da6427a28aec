// Both branches of the code tree extend one prefix, but each leaf stores a string made from it.

package main

import "fmt"

type node struct {
	chime       string
	brief, held *node
}

func label(n *node, prefix []byte, codes map[string]string) {
	if n.brief == nil {
		codes[n.chime] = string(prefix)
		return
	}
	code := append(prefix, '0')
	label(n.brief, code, codes)
	code = append(prefix, '1')
	label(n.held, code, codes)
}

func main() {
	rare := &node{"", &node{chime: "back"}, &node{chime: "side"}}
	codes := map[string]string{}
	label(&node{"", &node{chime: "front"}, rare}, nil, codes)
	fmt.Println(codes)
}
