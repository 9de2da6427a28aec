// Each image should be the base layers and then its own, but the web image gets the layer of the database.

package main

import "fmt"

var base []string
var images = map[string][]string{}

func define(name string, own []string) {
	layers := append(base, own...) // want: StaleAppend
	images[name] = layers
}

func main() {
	for _, layer := range []string{"kernel", "libc", "certs"} {
		base = append(base, layer)
	}
	define("web", []string{"httpd"})
	define("db", []string{"sqld"}) // want: StaleAppend
	fmt.Println(images["web"], images["db"])
}
