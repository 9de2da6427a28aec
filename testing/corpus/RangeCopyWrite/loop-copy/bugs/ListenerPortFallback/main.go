// Listeners without a port should get port 80, but the helper is handed a pointer to the loop's copy.

package main

import "fmt"

type listener struct{ port int }

func fillIn(l *listener) {
	if l.port == 0 {
		l.port = 80
	}
}

func main() {
	listeners := make([]listener, 2)
	listeners[0].port = 443
	for _, l := range listeners {
		fillIn(&l) // want: RangeCopyWrite
	}
	fmt.Println(listeners[0].port, listeners[1].port)
}
