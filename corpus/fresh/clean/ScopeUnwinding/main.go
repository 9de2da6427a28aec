// Each scope is pushed, used and popped again on the way out, and nothing keeps a view of it.

package main

import "fmt"

type resolver struct {
	scopes []string
}

func (r *resolver) within(name string, body func()) {
	r.scopes = append(r.scopes, name)
	defer func() { r.scopes = r.scopes[:len(r.scopes)-1] }()
	body()
}

func main() {
	s := &resolver{}
	s.within("file", func() {
		s.within("first", func() { fmt.Println(s.scopes) })
		s.within("second", func() { fmt.Println(s.scopes) })
	})
	fmt.Println(s.scopes)
}
