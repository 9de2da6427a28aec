// Each role should add its own right to the inherited ones, but the editor ends up with the auditor's.

package main

import "fmt"

var basic = append([]string{"login", "read"}, "search")

type role interface {
	rights() []string
}

type baseRole struct{}

func (baseRole) rights() []string {
	return basic
}

type editorRole struct{ baseRole }

func (e editorRole) rights() []string {
	return append(e.baseRole.rights(), "write") // want: StaleAppend
}

type auditorRole struct{ baseRole }

func (a auditorRole) rights() []string {
	return append(a.baseRole.rights(), "export") // want: StaleAppend
}

func main() {
	var editor, auditor role = editorRole{}, auditorRole{}
	fmt.Println(editor.rights(), auditor.rights()) // want: StaleAppend
}
