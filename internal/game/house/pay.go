package house

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// settleTime is how long a payment may take to show. ACE shows a purchase after 3 s.
const settleTime = 6 * time.Second

const noOffer play.Refusal = "Use a house's covenant crystal first."

// pendingPayment is a payment that has been sent.
type pendingPayment struct {
	request *feature.Request
	shows   func(play.HouseOffer) bool
}

// A purse is the carried things that go towards some payments.
type purse struct {
	items   []msg.GUID
	gives   []string
	lacks   []string
	overpay int // pyreals, as a trade note gives no change
}

func gather(owed []play.Payment, carried *play.Inventory) (p purse) {
	for _, payment := range owed {
		due := payment.Needed - payment.Paid
		left := due
		for _, item := range means(payment.Class, carried) {
			if left <= 0 {
				break
			}
			each := worth(payment.Class, item)
			left -= each * min(item.Stack, (left+each-1)/each)
			p.items = append(p.items, item.GUID)
		}
		if left < due {
			p.gives = append(p.gives, fmt.Sprintf("%d %s", due-max(left, 0), payment.Name))
			p.overpay += max(-left, 0)
		}
		if left > 0 {
			p.lacks = append(p.lacks, fmt.Sprintf("%d %s", left, payment.Name))
		}
	}
	return p
}

// means returns the items that can pay for a class, in the order in which a server takes them.
func means(class uint32, carried *play.Inventory) (items []*play.Item) {
	for item := range carried.Carried() {
		note := class == prop.MoneyClass && item.Type&prop.ItemTradeNote != 0
		if item.WornOn == 0 && (item.Class == class || note) {
			items = append(items, item)
		}
	}
	slices.SortStableFunc(items, func(a, b *play.Item) int {
		return cmp.Or(cmp.Compare(worth(class, a), worth(class, b)), cmp.Compare(a.Stack, b.Stack))
	})
	return items
}

// worth returns how much of a payment one thing of a stack covers.
func worth(class uint32, item *play.Item) int {
	if item.Class == class {
		return 1
	}
	return max(item.Value/max(item.Stack, 1), 1)
}

func (p *purse) question(what string) string {
	text := what + " " + cmp.Or(strings.Join(p.gives, ", "), "nothing") + "?"
	if p.overpay > 0 {
		text += fmt.Sprintf(" Trade notes give no change, so %d pyreals more will be lost.", p.overpay)
	}
	return text
}

func (h *House) buy(sure bool, r *feature.Request) {
	carried, offer := h.env.Views().Inventory, h.view.Offer
	switch p := gather(offer.Price, carried); {
	case offer.GUID == 0:
		r.End(noOffer)
	case offer.Owner != 0:
		r.Refuse("This house is not for sale.")
	case len(p.lacks) > 0: // ACE would refuse in silence
		r.Refuse("To buy this house you need more: " + strings.Join(p.lacks, ", ") + ".")
	default:
		feature.ConfirmUnless(sure, h.env, r, p.question("Buy this house for"), func() {
			h.pay(&msg.BuyHouse{GUID: offer.GUID, Items: p.items}, r, func(now play.HouseOffer) bool { return now.Owner == h.objects.Self() })
		})
	}
}

func (h *House) payRent(sure bool, r *feature.Request) {
	carried, offer := h.env.Views().Inventory, h.view.Offer
	switch p := gather(offer.Rent, carried); {
	case offer.GUID == 0:
		r.End(noOffer)
	case offer.Owner == 0 || len(p.items) == 0 && len(p.lacks) == 0:
		r.Refuse("No rent is owed for this house.")
	case len(p.items) == 0:
		r.Refuse("The rent needs what you do not have: " + strings.Join(p.lacks, ", ") + ".")
	default:
		feature.ConfirmUnless(sure, h.env, r, p.question("Pay towards the rent"), func() {
			h.pay(&msg.PayRent{GUID: offer.GUID, Items: p.items}, r, func(now play.HouseOffer) bool { return !slices.Equal(now.Rent, offer.Rent) })
		})
	}
}

// pay sends a payment, which is done when the crystal's offer shows it.
func (h *House) pay(action msg.Message, r *feature.Request, shows func(play.HouseOffer) bool) {
	if h.pendingPayment.request.Open() {
		r.Refuse("Your last payment is still with the server.")
		return
	}
	h.pendingPayment = pendingPayment{r, shows}
	h.replies.After(r, func(reply feature.Reply) {
		if reply.Coded {
			r.Refuse(reply.Words)
			return
		}
		h.env.After(settleTime, func() { r.End(reply.Refusal("The server did not take the payment.")) })
	}, action)
}

func (h *House) checkPayment() {
	if h.pendingPayment.request.Open() && h.pendingPayment.shows(h.view.Offer) {
		h.pendingPayment.request.Done()
	}
}
