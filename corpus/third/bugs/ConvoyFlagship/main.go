// The flagship should count its new escort, but the elements are values and its pointer is left in the old array.

package main

import "fmt"

type ship struct{ escorts int }

func (s *ship) addEscort() { s.escorts++ }

func main() {
	convoy := make([]ship, 1)
	flagship := &convoy[0]
	func() {
		defer flagship.addEscort()      // want: StaleAlias
		convoy = append(convoy, ship{}) // want: StaleAlias
	}()
	fmt.Println(len(convoy), convoy[0].escorts)
}
