// Two profiles should each open one extra port, but the struct copies share an array and both open 5432.

package main

import "fmt"

type profile struct {
	name  string
	ports []int
}

func main() {
	base := profile{ports: []int{22, 53}}
	base.ports = append(base.ports, 123)
	web := base
	web.name = "web"
	web.ports = append(web.ports, 443)
	db := base
	db.name = "db"
	db.ports = append(db.ports, 5432) // want: StaleAppend
	fmt.Println(web.name, web.ports, db.name, db.ports)
}
