// The query should include the page, but the result of the appending helper is ignored on that branch.

package main

import "fmt"

func param(query []byte, name, value string) []byte {
	query = append(append(query, '&'), name...)
	return append(append(query, '='), value...)
}

func search(term, page string) []byte {
	query := []byte("?v=2")
	query = param(query, "q", term)
	if page != "" {
		param(query, "page", page) // want: DiscardedAppend
	}
	return query
}

func main() {
	fmt.Println(string(search("kettle", "3")))
}
