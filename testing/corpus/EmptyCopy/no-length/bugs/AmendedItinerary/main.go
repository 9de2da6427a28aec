// The new itinerary should be the old one plus a stop, but the copy goes into a slice of length zero and only the stop remains.

package main

import "fmt"

type itinerary struct{ stops []string }

func (it itinerary) then(stop string) itinerary {
	next := make([]string, 0, len(it.stops)+1)
	copy(next, it.stops) // want: EmptyCopy
	return itinerary{append(next, stop)}
}

func main() {
	fmt.Println(itinerary{[]string{"oslo", "bergen"}}.then("bodo").stops)
}
