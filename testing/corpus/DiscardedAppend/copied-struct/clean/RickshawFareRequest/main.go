// The value receiver extends a clipped copy for this one send, and the caller's request is meant to stay as it was.

package main

import (
	"fmt"
	"slices"
)

type request struct{ headers []string }

func (r request) send(attempt int) {
	if attempt > 1 {
		r.headers = append(slices.Clip(r.headers), fmt.Sprintf("retry=%d", attempt))
	}
	transmit(&r)
}

func transmit(r *request) {
	fmt.Println("sending", r.headers)
}

func main() {
	var r request
	r.headers = append(r.headers, "from=bazaar", "to=fort")
	for attempt := 1; attempt <= 3; attempt++ {
		r.send(attempt)
	}
	fmt.Println("kept", r.headers)
}
