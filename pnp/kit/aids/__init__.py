"""The designs of player mats, score pads and dice. Each kind has a `plan` of where things lie."""

from pnp.kit.aids import dice, mats, pads
from pnp.kit.aids.plans import label_of
from pnp.kit.designs import Designs, template_of
from pnp.kit.pieces import Design
from pnp.kit.views import View, hide, overlay
from pnp.kit.wording import Wording
from pnp.model.game import Aid

_PLANS = {"mat": mats.plan, "pad": pads.plan, "die": dice.plan}


def aid_design(designs: Designs, wording: Wording, aid: Aid, view: View) -> Design:
    (width, height), plan, cuts_x, cuts_y = _PLANS[aid.kind](aid, view, wording)
    names = overlay(View({"plan": plan}), view)
    hide(names, {"plan": plan})
    label = label_of(aid)
    template = template_of(aid.fields, aid.kind, aid.span)
    return Design(label, template, width, height, designs.data(names), aid.span, "", cuts_x, cuts_y)
