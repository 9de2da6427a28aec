// The loop's copy is redacted on purpose before it is shown, and the stored passwords stay intact.

package main

import "fmt"

type guest struct{ name, password string }

func (g *guest) redact() {
	g.password = "***"
}

type door struct{ guests []guest }

func (d *door) list() {
	for _, g := range d.guests {
		g.redact()
		fmt.Println(g)
	}
}

func main() {
	d := &door{[]guest{{"mae", "swordfish"}, {"lou", "juniper"}}}
	d.list()
	fmt.Println(d.guests[0].password == "swordfish")
}
