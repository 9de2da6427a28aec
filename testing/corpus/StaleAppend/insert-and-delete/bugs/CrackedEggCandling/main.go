// Every cracked egg should be removed, but deleting during the range shifts the next egg past the loop.

package main

import "fmt"

func candle(tray []string) []string {
	for i, egg := range tray {
		switch egg {
		case "cracked", "leaking":
			tray = append(tray[:i], tray[i+1:]...) // want: StaleAppend
		}
	}
	return tray
}

func main() {
	fmt.Println(candle([]string{"brown", "cracked", "leaking", "white", "blue"}))
}
