// The jobs that were taken should all be printed, but a job submitted meanwhile replaces the first of them.

package main

import "fmt"

type spooler struct{ waiting []string }

func (s *spooler) submit(job string) {
	s.waiting = append(s.waiting, job) // want: StaleAppend
}

func (s *spooler) takeAll() []string {
	jobs := s.waiting
	s.waiting = s.waiting[:0]
	return jobs
}

func main() {
	s := &spooler{}
	s.submit("report")
	s.submit("map")
	printing := s.takeAll()
	s.submit("poster") // want: StaleAppend
	fmt.Println(printing, s.waiting)
}
