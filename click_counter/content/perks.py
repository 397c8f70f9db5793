"""Perks: bought with Clout, and kept for good."""

from decimal import Decimal

from click_counter.engine.effects import Effect, Perk

# Each perk effect's icon and wording.
PERK_WORDING = {
    "earnings": ("clout", "+{percent} to all earnings"),
    "presses": ("press", "+{percent} to presses"),
    "companions": ("promotion", "+{percent} to Companions"),
    "storm-worth": ("storm", "+{percent} to storm drops"),
    "mission-pay": ("mission", "+{percent} to mission pay"),
    "prizes": ("race", "+{percent} to every side game's prizes"),
    "per-achievement": ("medal", "+{percent} to all earnings for each award"),
    "head-start": ("multiplier", "Every run starts with {value} more Multipliers"),
    "away-hours": ("time", "Time away is paid for {value} more hours"),
    "keep-crew": ("happiness", "The crew's enhancements outlast a Calamity"),
    "auto-multipliers": ("multiplier", "Buys Multipliers for you"),
    "auto-companions": ("idle-money", "Buys more of each Companion that you have"),
    "auto-upgrades": ("promotion", "Buys upgrades for you"),
}


def _row(perk_id: str, name: str, price: int, effect: str, value: str, description: str) -> Perk:
    return Perk(perk_id, name, description, price, Effect(effect, Decimal(value)))


# fmt: off
PERKS = (
    _row("cold-start", "Cold Start Crate", 2, "head-start", "10",
         "Packed before the last disaster, by someone who knew us."),
    _row("celebrity", "Celebrity", 3, "earnings", "0.25",
         "People will pay more for a click from the firm that exploded."),
    _row("cloud-seeding", "Cloud Seeding", 4, "storm-worth", "1",
         "We eat about half of the seed. The rest works well."),
    _row("multiplier-clerk", "Clerk of Culminations", 8, "auto-multipliers", "1",
         "Has one job, one stamp and no doubts."),
    _row("caretaker", "Caretaker", 10, "away-hours", "24",
         "Waters the plants and keeps the flock pecking over the weekend."),
    _row("crew-contracts", "Continuous Contracts", 15, "keep-crew", "1",
         "The canteen is now bolted to something that doesn't explode."),
    _row("recruiter", "Campus Recruiter", 25, "auto-companions", "1",
         "Stands in the square with a bun."),
    _row("consultancy", "Consultancy Rates", 30, "mission-pay", "0.5",
         "The same work, with a slide at the front."),
    _row("callused-thumb", "Callused Thumb", 35, "presses", "1.5",
         "It has seen things. Mostly the one thing."),
    _row("procurement", "Central Procurement", 90, "auto-upgrades", "1",
         "Orders everything in the catalogue, starting from the cheap end."),
    _row("championship", "Championship Purses", 120, "prizes", "0.5",
         "The bugs have found a sponsor, and so has the beast."),
    _row("cabinet", "Cabinet of Cups", 160, "per-achievement", "0.005",
         "Visitors are walked past it slowly, twice."),
    _row("cruise", "Cruise Control", 220, "away-hours", "120",
         "Go on, take the week. We will hardly notice. No offence."),
    _row("cooperative", "Cooperative", 300, "companions", "0.25",
         "The pigeons own the means of production, and sit on them."),
    _row("contingency", "Contingency Cellar", 450, "head-start", "40",
         'Behind the glass marked "in case of us".'),
    _row("canonisation", "Canonisation", 700, "earnings", "0.75",
         "There is a statue of the founder now. The staff are very good about it."),
)
