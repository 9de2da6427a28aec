// Every course from the mouth to a spring should be listed, but the two springs of the last fork share one slot.

package main

import "fmt"

type reach struct {
	name    string
	feeders []*reach
}

func newReach(name string, feeders ...*reach) *reach {
	return &reach{name, feeders}
}

func courses(r *reach, below []string) [][]string {
	below = append(below, r.name) // want: StaleAppend
	if len(r.feeders) == 0 {
		return [][]string{below} // want: StaleAppend
	}
	var all [][]string
	for _, f := range r.feeders {
		all = append(all, courses(f, below)...) // want: StaleAppend
	}
	return all
}

func main() {
	mouth := newReach("mouth", newReach("weir", newReach("fork", newReach("tarn"), newReach("bog"))))
	fmt.Println(courses(mouth, nil))
}
