/** A round token picture as a data URL: one of the icons in portraits/ on a coloured disc. */
export async function portrait(name, colour, rim) {
  const response = await fetch(new URL(`portraits/${name}.svg`, import.meta.url));
  const figure = (await response.text()).replace(/<\/?svg[^>]*>/g, "");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 256 256">
    <radialGradient id="face" cy=".3" r=".8"><stop stop-color="${colour}"/><stop offset="1" stop-color="#14121a"/></radialGradient>
    <radialGradient id="shadow"><stop offset=".8" stop-opacity=".7"/><stop offset="1" stop-opacity="0"/></radialGradient>
    <clipPath id="disc"><circle cx="128" cy="126" r="102"/></clipPath>
    <circle cx="130" cy="131" r="125" fill="url(#shadow)"/>
    <circle cx="128" cy="126" r="114" fill="#14121a"/>
    <circle cx="128" cy="126" r="105" fill="url(#face)" stroke="${rim}" stroke-width="11"/>
    <g clip-path="url(#disc)"><g transform="translate(48 46) scale(.3125)" opacity=".94">${figure}</g></g>
  </svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}
