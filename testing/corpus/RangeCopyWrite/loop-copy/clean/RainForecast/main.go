// The mutating method is called on the loop's copy on purpose, to ask which tanks would overflow.

package main

import "fmt"

type tank struct{ litres int }

func (t *tank) fill(amount int) { t.litres += amount }

func (t *tank) overflows() bool { return t.litres > 100 }

func main() {
	tanks := make([]tank, 2)
	tanks[0].fill(90)
	atRisk := 0
	for _, t := range tanks {
		t.fill(25)
		if t.overflows() {
			atRisk++
		}
	}
	fmt.Println(atRisk, tanks[0].litres)
}
