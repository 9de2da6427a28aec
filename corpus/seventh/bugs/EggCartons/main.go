// Each sealed carton should keep its eggs, but the tray is rewound and the next eggs overwrite them.

package main

import "fmt"

type packer struct {
	tray    []int
	cartons [][]int
}

func (p *packer) seal() {
	p.cartons = append(p.cartons, p.tray) // want: StaleAppend
	p.tray = p.tray[:0]
}

func (p *packer) add(grams int) {
	p.tray = append(p.tray, grams) // want: StaleAppend
	if len(p.tray) == 2 {
		p.seal()
	}
}

func main() {
	p := &packer{}
	for _, grams := range []int{51, 58, 63, 70} {
		p.add(grams) // want: StaleAppend
	}
	fmt.Println(p.cartons)
}
