// Overtime should be paid and capped, but the cap is applied to the loop's copy of each payslip.

package main

import "fmt"

type payslip struct {
	name  string
	grade string
	hours int
	pay   int
}

func settle(slips []payslip, ceiling int) []string {
	var review []string
	for i, slip := range slips {
		if slip.hours == 0 {
			continue
		}
		rate := 0
		switch slip.grade {
		case "junior":
			rate = 10
		case "senior":
			rate = 20
		default:
			review = append(review, slip.name)
			continue
		}
		pay := rate * slip.hours
		for h := 40; h < slip.hours; h += 5 {
			pay += rate
		}
		slips[i].pay = pay
		if pay > ceiling {
			review = append(review, slip.name)
			slip.pay = ceiling // want: RangeCopyWrite
		}
	}
	return review
}

func main() {
	slips := []payslip{{"ada", "senior", 55, 0}, {"ben", "junior", 42, 0}, {"cy", "temp", 8, 0}}
	fmt.Println(settle(slips, 1000))
	for _, slip := range slips {
		fmt.Println(slip.name, slip.pay)
	}
}
