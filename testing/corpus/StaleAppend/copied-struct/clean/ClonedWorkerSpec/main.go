// Each copy of the template takes its own copy of the volumes before adding one.

package main

import (
	"fmt"
	"slices"
)

type spec struct {
	name    string
	volumes []string
}

func (s *spec) attach(volume string) {
	s.volumes = append(s.volumes, volume)
}

func (s spec) derive(name string) spec {
	s.name = name
	s.volumes = slices.Clone(s.volumes)
	return s
}

func main() {
	template := spec{}
	for _, volume := range []string{"lib", "etc", "dev"} {
		template.attach(volume)
	}
	var workers []spec
	for _, name := range []string{"build", "lint"} {
		worker := template.derive(name)
		worker.attach("scratch-" + name)
		workers = append(workers, worker)
	}
	for _, worker := range workers {
		fmt.Println(worker.name, worker.volumes)
	}
}
