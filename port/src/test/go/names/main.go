// Go names that Java or the translation has a use for, and a writer that the library calls back.
package main

import (
	"fmt"
	"path"
	"sort"
	"strings"
)

type Main struct{ port int }

func NewMain() *Main { return &Main{port: 80} }

// These take the simple names of classes that the code below needs.
type (
	Path    struct{}
	Strings struct{}
)

func (m *Main) address(dev string) string {
	port := fmt.Sprint(m.port)
	return path.Join(strings.ToUpper(dev), port)
}

type tally struct{ bytes int }

type meter struct{ into *tally }

func (m meter) Write(p []byte) (int, error) {
	m.into.bytes += len(p)
	return len(p), nil
}

func (m meter) Len() int           { m.into.bytes++; return 0 }
func (m meter) Less(i, j int) bool { return false }
func (m meter) Swap(i, j int)      {}

func printed(t *tally) int {
	before := *t
	fmt.Fprintf(meter{t}, "%d", 1000)
	return before.bytes
}

func sorted(t *tally) int {
	before := *t
	sort.Sort(meter{t})
	return before.bytes
}

func main() {
	fmt.Println(NewMain().address("eth"), Path{}, Strings{})
	t := &tally{}
	fmt.Println(printed(t), t.bytes)
	fmt.Println(sorted(t), t.bytes)
}
