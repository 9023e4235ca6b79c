/** A light freighter with two outrigger drives, flying to the right. The origin is at its stern. */
import { AMBER, NAVY, PALE, SHADOW, stops } from "./paint.ts";
import type { Scheme } from "./paint.ts";

function drive(x: number, y: number): string {
  return `<g transform="translate(${x} ${y})">
    <path d="M0 -2.6L-330 -0.5V0.5L0 2.6Z" fill="url(#wake)" filter="url(#blur3)"/>
    <path d="M0 -1.7L-330 -0.3V0.3L0 1.7Z" fill="url(#wake)"/>
    <path d="M0 -3L5 -4.6H30L44 -1V1L30 4.6H5L0 3Z" fill="${SHADOW}"/>
    <path d="M5 -4.6H30L44 -1H29L5 -2Z" fill="url(#plate)"/>
    <ellipse cx="-3" rx="13" ry="6" fill="url(#pale)"/>
  </g>`;
}

export function ship(scheme: Scheme): string {
  return `
    <linearGradient id="wake">${stops([0, AMBER, 0], [0.7, AMBER, 0.4], [0.93, AMBER, 0.95], [1, PALE, 1])}</linearGradient>
    <linearGradient id="plate">${stops([0, "#3a5273", 1], [0.75, "#b4c9e0", 1], [1, PALE, 1])}</linearGradient>
    <path d="M18 -20H32L62 -6H28Z" fill="${NAVY}"/>
    ${drive(6, -21)}
    <path d="M10 -5L20 -10H64L76 -7H96L132 1L98 8H72L62 12H22L10 6Z" fill="${SHADOW}"/>
    <path d="M10 -5L20 -10H64L76 -7H96L132 1H76L64 -1H20Z" fill="url(#plate)"/>
    <path d="M34 -10L32 -1M48 -10L46 -1M64 -10V-1" stroke="${NAVY}" stroke-width="0.8"/>
    <path d="M88 -4.5H97L108 -1H90Z" fill="${SHADOW}"/>
    <path d="M14 -7L6 -15H13L36 -8Z" fill="${SHADOW}"/>
    <path d="M70 4H98" stroke="${scheme.accent}" stroke-width="1.4" stroke-dasharray="3 2.5"/>
    <path d="M26 3H62L24 22H6Z" fill="#263a58"/>
    <path d="M62 3L24 22" stroke="${PALE}" stroke-width="0.8" opacity="0.8"/>
    ${drive(-8, 23)}`;
}
