// The first field should become required, but its pointer dates from before the second field was added.

package main

import "fmt"

type field struct {
	name     string
	required bool
}

type form struct{ fields []field }

func (f *form) add(name string) *field {
	f.fields = append(f.fields, field{name: name}) // want: StaleAlias
	return &f.fields[len(f.fields)-1]
}

func main() {
	f := &form{}
	email := f.add("email")
	f.add("phone")        // want: StaleAlias
	email.required = true // want: StaleAlias
	fmt.Println(f.fields[0].name, f.fields[0].required)
}
