// The log only grows, so later appends land beyond the end of an earlier snapshot.

package main

import "fmt"

type auditLog struct {
	entries []string
}

func (a *auditLog) note(entry string) {
	a.entries = append(a.entries, entry)
}

func (a *auditLog) snapshot() []string {
	return a.entries
}

func main() {
	audit := &auditLog{make([]string, 0, 8)}
	audit.note("open")
	before := audit.snapshot()
	audit.note("edit")
	audit.note("close")
	fmt.Println(before, audit.snapshot())
}
