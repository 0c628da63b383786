/** Whether something is an element with this tag. `instanceof` fails in V14's detached windows, which have their own classes. */
export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  node: EventTarget | null | undefined,
  tag: Tag,
): node is HTMLElementTagNameMap[Tag] => (node as Element | null | undefined)?.localName === tag;
