// Names should be declared in the innermost scope, but they are appended to a copy of it.

package main

import "fmt"

type scope struct {
	kind  string
	names []string
}

type table struct{ scopes []scope }

func (t *table) enter(kind string) { t.scopes = append(t.scopes, scope{kind: kind}) }

func (t *table) top() scope { return t.scopes[len(t.scopes)-1] }

func (t *table) declare(name string) {
	s := t.top()
	s.names = append(s.names, name) // want: DiscardedAppend
}

func (t *table) leave() {
	fmt.Println(t.top().kind, t.top().names)
	t.scopes = t.scopes[:len(t.scopes)-1]
}

func main() {
	t := &table{}
	t.enter("func")
	for _, name := range []string{"a", "b"} {
		t.declare(name)
	}
	t.leave()
}
