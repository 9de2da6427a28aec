// Fragments should collect until the last one arrives, but they are added to a copy of the map's entry and forgotten.

package main

import "fmt"

type partial struct{ body []byte }

func (p *partial) add(fragment string) {
	p.body = append(p.body, fragment...)
}

var open = map[string]partial{}

func receive(buoy, fragment string, last bool) {
	p := open[buoy]
	if !last {
		p.add(fragment) // want: DiscardedAppend
		return
	}
	fmt.Println(buoy, string(p.body)+fragment)
	delete(open, buoy)
}

func main() {
	receive("K7", "swell ", false)
	receive("K7", "two ", false)
	receive("K7", "metres", true)
}
