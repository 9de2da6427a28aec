// The script flag should be required, but the handle returned for it is stale once a second flag is defined.

package main

import "fmt"

type flag struct {
	name     string
	required bool
}

func (f *flag) require() {
	f.required = true
}

type flagSet struct{ flags []flag }

func (s *flagSet) define(name string) *flag {
	s.flags = append(s.flags, flag{name: name}) // want: StaleAlias
	return &s.flags[len(s.flags)-1]
}

func main() {
	s := &flagSet{}
	script := s.define("script")
	stage := s.define("stage") // want: StaleAlias
	script.require()           // want: StaleAlias
	stage.require()
	fmt.Println(s.flags)
}
