// The error should name the blank field, but checking the next field overwrites the path that the error holds.

package main

import "fmt"

type invalid struct {
	path []string
}

func check(path []string, value string) *invalid {
	if value == "" {
		return &invalid{path}
	}
	return nil
}

func main() {
	path := append(make([]string, 0, 8), "order", "address")
	names, values := []string{"city", "zip"}, []string{"", "1010"}
	var errors []*invalid
	for i := 0; i < len(names); i++ {
		if e := check(append(path, names[i]), values[i]); e != nil { // want: StaleAppend
			errors = append(errors, e) // want: StaleAppend
		}
	}
	fmt.Println("blank:", errors[0].path)
}
