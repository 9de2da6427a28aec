// Each row is followed by a cell reserved for its total, so the append stops short of the next row.

package main

import "fmt"

func main() {
	sheet := []int{7, 8, 9, 0, 4, 5, 6, 0}
	home := sheet[0:3]
	away := sheet[4:7]
	home = append(home, home[0]+home[1]+home[2])
	away = append(away, away[0]+away[1]+away[2])
	fmt.Println(home, away)
}
