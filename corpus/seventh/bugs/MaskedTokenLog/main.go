// Only the log should show a shortened token, but the stars are written into the token that is then sent.

package main

import "fmt"

type session struct{ token []byte }

func (s *session) describe() string {
	return string(append(s.token[:3], "***"...)) // want: StaleAppend
}

func main() {
	s := &session{[]byte("k7Qp2xVm9")}
	fmt.Println("using", s.describe()) // want: StaleAppend
	fmt.Println("sending", string(s.token))
}
