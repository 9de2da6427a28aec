// Each pointer is finished with before the next element is added.

package main

import "fmt"

type axis struct{ low, high int }

type plot struct{ axes []axis }

func (p *plot) addAxis() *axis {
	p.axes = append(p.axes, axis{})
	return &p.axes[len(p.axes)-1]
}

func main() {
	p := &plot{}
	x := p.addAxis()
	x.high = 24
	y := p.addAxis()
	y.low, y.high = -10, 40
	fmt.Println(p.axes[0].high, p.axes[1].low, p.axes[1].high)
}
