"""Hiding and being found."""

from combat.arena import fight, watch

HIDER = """
turns: 300
objects:
  tank: {type: STNK, house: Nod, cell: [10, 5], mission: Sleep}
  gun: {type: BGGY, house: GDI, cell: [12, 5], turn: 60}
"""
UNARMED = "[STNK]\nPrimary=none\n"


def test_a_cloaked_object_is_not_picked():
    played = fight(HIDER + "expect: [{object: gun, during: [60, 299], target: null}]", UNARMED)
    assert played.actor("tank").combat.cloaked


def test_a_sensor_array_lets_its_house_pick_it():
    mast = "  mast: {type: GADPSA, house: GDI, cell: [25, 5]}\n"
    fight(HIDER + mast + "expect: [{object: gun, by: 100, target: tank}]", UNARMED)


def test_damage_drops_the_cloak():
    fight(
        HIDER + "events: [{turn: 100, damage: tank, amount: 1}]\n"
        "expect: [{object: gun, between: [100, 135], target: tank}]",
        UNARMED,
    )


def test_it_uncloaks_before_it_fires_and_hides_again_afterwards():
    played = fight(
        """
        objects:
          tank: {type: STNK, house: Nod, cell: [10, 5], facing: 64}
          truck: {type: TRUCKA, house: GDI, cell: [14, 5], mission: Sleep, turn: 100}
        events: [{turn: 100, order: tank, attack: truck}]
        expect:
          - {object: truck, during: [100, 131], health: 100}
          - {object: truck, state: gone}
        """
    )
    assert played.actor("tank").combat.cloaked


def test_driving_past_a_soldier_drops_the_cloak():
    def seen(row):
        played = watch(
            f"""
            turns: 400
            player: Nod
            objects:
              tank: {{type: STNK, house: Nod, cell: [2, 5]}}
              rifle: {{type: E1, house: GDI, cell: [12, {row}]}}
            events: [{{turn: 40, order: tank, move: [25, 5]}}]
            """,
            UNARMED,
        )
        return played.actor("tank").combat.visible_at > 0

    assert seen(6)
    assert not seen(7)


FIELD = """
turns: 200
objects:
  generator: {type: NAHAND, house: Nod, cell: [2, 2]}
  inside: {type: TRUCKA, house: Nod, cell: [6, 3]}
  outside: {type: TRUCKA, house: Nod, cell: [20, 3]}
"""
GENERATOR = "[NAHAND]\nCloakGenerator=yes\nCloakRadiusInCells=8\n"


def hidden(played):
    return [actor.id for actor in played.world.actors if actor.combat.cloaked]


def test_a_field_hides_its_own_house_while_its_generator_stands_and_has_power():
    assert hidden(watch(FIELD, GENERATOR)) == ["generator", "inside"]
    assert hidden(watch(FIELD + "events: [{turn: 100, destroy: generator}]", GENERATOR)) == []
    assert hidden(watch(FIELD, GENERATOR + "Powered=yes")) == []


def test_an_enemy_that_blocks_the_way_is_found_and_shot():
    fight(
        """
        objects:
          tank: {type: STNK, house: Nod, cell: [6, 0], mission: Sleep}
          gun: {type: BGGY, house: GDI, cell: [0, 0], turn: 60}
        events: [{turn: 60, order: gun, move: [11, 0]}]
        expect: [{object: tank, state: gone}, {object: gun, cell: [11, 0]}]
        """,
        UNARMED,
        "grid: |\n  ............\n",
    )
