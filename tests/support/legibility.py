"""What a reader could not read on a page: text that is too small, cut off or scrolled away."""

PROBE = """(root, maySlide) => {
    const faults = new Set();
    const say = (fault, element) => faults.add(`${fault}: ${element.textContent.slice(0, 50)}`);
    const outside = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
    for (const element of [root, ...root.querySelectorAll('*')]) {
        if (element.closest('mjx-container *, .noUi-target')) continue;
        if (!element.checkVisibility()) continue;
        const style = getComputedStyle(element), box = element.getBoundingClientRect();
        if (box.width <= 1 || box.height <= 1) continue;  // it is there for a screen reader
        const picture = element.ownerSVGElement;
        if ([...element.childNodes].some(node => node.nodeType === 3 && node.data.trim())) {
            const size = parseFloat(style.fontSize) * (picture ? element.getScreenCTM().a : 1);
            if (size < 11.95) say(`text of ${size.toFixed(1)} px`, element);
        }
        if (picture) {
            const frame = picture.getBoundingClientRect();
            if (outside(box, frame) || box.top < frame.top - 2 || box.bottom > frame.bottom + 2)
                say(`${element.tagName} beyond its picture`, element);
            continue;
        }
        if (style.overflowY !== 'visible' && element.scrollHeight > element.clientHeight + 2)
            say('cut off below', element);
        const wide = element.scrollWidth > element.clientWidth + 1;
        const slides = maySlide && element !== root && style.overflowX === 'auto';
        if (wide && !slides && (style.overflowX !== 'visible' || element === root))
            say(`cut off by ${element.scrollWidth - element.clientWidth} px at the side`, element);
    }
    return [...faults];
}"""


def illegible(locator, *, may_slide=False):
    """The faults inside an element. With `may_slide`, a part of it may scroll sideways."""
    return locator.evaluate(PROBE, may_slide)
