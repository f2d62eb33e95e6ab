"""Right-to-left names and words on a phone."""

from tests.support.phones import kept_by

# Where each of these texts starts in an element, from the left.
LEFT_EDGES = """(element, texts) => texts.map((text) => {
    const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!nodes.nextNode().data.includes(text));
    const range = new Range(), start = nodes.currentNode.data.indexOf(text);
    range.setStart(nodes.currentNode, start);
    range.setEnd(nodes.currentNode, start + text.length);
    return range.getBoundingClientRect().left;
})"""


def test_a_name_reorders_nothing_around_it(phone, server):
    keeper = phone(viewport={"width": 600, "height": 900})
    table = kept_by(keeper, server, names=["שרה!", "דן"])
    table.play({"type": "pilot", "word": "ציפור"})
    table.play({"type": "propose", "seat": 0, "word": "נשר", "bet": 7})
    keeper.wait_for_seq(2)
    proposal = keeper.page.locator("li:has(> b:text-is('נשר'))")
    edges = proposal.evaluate(LEFT_EDGES, ["נשר", "!", "שרה", "7"])
    assert edges == sorted(edges)
    sentence = keeper.page.get_by_text("proposes").first
    edges = sentence.evaluate(LEFT_EDGES, ["!", "שרה", "proposes", "נשר"])
    assert edges == sorted(edges)
