// Each sandbox should mount its own scratch disk, but the struct copies share the template's array.

package main

import "fmt"

type sandbox struct {
	name   string
	mounts []string
}

func (s *sandbox) mount(path string) {
	s.mounts = append(s.mounts, path) // want: StaleAppend
}

func main() {
	template := sandbox{}
	for _, path := range []string{"lib", "etc", "dev"} {
		template.mount(path)
	}
	var running []sandbox
	for _, name := range []string{"build", "lint"} {
		box := template
		box.name = name
		box.mount("scratch-" + name) // want: StaleAppend
		running = append(running, box)
	}
	for _, box := range running {
		fmt.Println(box.name, box.mounts)
	}
}
