// The file should be attached to the draft, but the method has a value receiver and extends a copy.

package main

import "fmt"

type draft struct {
	subject string
	files   []string
}

func (d draft) attach(file string) {
	d.files = append(d.files, file) // want: DiscardedAppend
}

func main() {
	d := draft{subject: "minutes"}
	d.attach("march.pdf")
	fmt.Println(d.subject, d.files)
}
