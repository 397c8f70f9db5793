"""What to do next: one line under the stage, and a dot on any tab with something waiting."""

from click_counter.engine.game import Game

_SECONDS_A_HEADLINE = 40
_HEADLINES = (
    "Local pigeon denies being several pigeons.",
    "Crumb futures close higher after a toddler enters the square.",
    "Statue asks to be moved indoors.",
    "Study finds that the number is going up. More study is planned.",
    "Cat insists that she is only here to observe.",
    "Staff survey returns one comment: coo.",
    "Button describes itself as a little depressed, but bouncing back.",
    "Gull arrested over chip. Shows no remorse.",
    "Weather: grey, with an iridescent patch about the neck.",
    "Doves issue a statement that they are no relation.",
    "Homing division works from home for a record ninth year.",
)


def hint(game: Game) -> str:
    if game.run.burst:
        return "The counter has burst. Run again, and beat your time."
    if game.storm.raging:
        return "Catch the drops before they fade. You can keep pressing."
    if game.storm.offered:
        return "A Click Storm is gathering. Start it before it blows over."
    if words := _first_steps(game) or _campaign_hint(game):
        return words
    if game.rules.sprint:
        return "Race to 1e308. Set the shop to Most, and keep buying."
    watched = game.legacy.ledger.tally("seconds-watched")
    return _HEADLINES[watched // _SECONDS_A_HEADLINE % len(_HEADLINES)]


def mission_waiting(game: Game) -> bool:
    board = game.run.board
    return board.claimable if board.active else any(map(game.can_take, game.missions_in_line()))


def upgrade_waiting(game: Game) -> bool:
    return any(game.counter.affords(row.price) for row in game.shop.upgrades()[:1])


def calamity_doubles(game: Game) -> bool:
    return game.legacy.ledger.lifetime >= game.legacy.prestige.doubles_at


def perk_waiting(game: Game) -> bool:
    prestige = game.legacy.prestige
    return bool(prestige.unspent) and any(map(prestige.affords, game.rules.perks))


def _first_steps(game: Game) -> str:
    counter = game.counter
    if counter.companion_count or game.legacy.prestige.clout:
        return ""
    if not counter.multiplier_count:
        if counter.affords(counter.multiplier_cost):
            return "Buy a Multiplier in the Shop. Every press will be worth more."
        return "Press the big red button, or hold it down. Ten clicks buy a Multiplier."
    if counter.affords(counter.companion_cost):
        return "Hire a Clicking Companion. It presses for you, even while you are away."
    return "" if game.run.board.active else "Keep going. At 100 clicks you can hire a pigeon."


def _campaign_hint(game: Game) -> str:
    board = game.run.board
    if board.claimable:
        return "Your mission is done. Claim its reward in Missions."
    if board.active:
        if game.run.crew.starving:
            return "The crew are at lunch. The mission goes on when they have eaten."
        return (
            f"{board.active.name}: {int(100 * board.progress / board.goal)}% done. Keep pressing."
        )
    if perk_waiting(game):
        return "You have Clout to spend. Perks are on the Shop's Calamity shelf."
    if game.rules.perks and calamity_doubles(game):
        return "A Calamity now would double your earnings. See the Shop's Calamity shelf."
    if mission_waiting(game):
        return "There is work for the crew in Missions."
    return "You can afford an upgrade in the Shop." if upgrade_waiting(game) else ""
