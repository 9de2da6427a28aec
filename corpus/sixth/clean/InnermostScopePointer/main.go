// Names are appended through a pointer to the innermost scope, taken afresh after each push.

package main

import "fmt"

type scope struct{ names []string }

type table struct{ scopes []scope }

func (t *table) enter() { t.scopes = append(t.scopes, scope{}) }

func (t *table) top() *scope { return &t.scopes[len(t.scopes)-1] }

func (t *table) declare(name string) {
	s := t.top()
	s.names = append(s.names, name)
}

func (t *table) leave() []string {
	names := t.top().names
	t.scopes = t.scopes[:len(t.scopes)-1]
	return names
}

func main() {
	t := &table{}
	var closed [][]string
	for _, word := range []string{"{", "a", "{", "b", "}", "{", "c", "}", "d", "}"} {
		switch word {
		case "{":
			t.enter()
		case "}":
			closed = append(closed, t.leave())
		default:
			t.declare(word)
		}
	}
	fmt.Println(closed)
}
