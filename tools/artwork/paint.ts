/** The palette, and the gradients and filters that the parts of the picture share. */
import { times } from "./geometry.ts";

export const NIGHT = "#0d141d";
export const NAVY = "#121d33";
export const PALE = "#e4eefa";
export const TEAL = "#35d0c5";
export const AMBER = "#f2a93b";
export const CREAM = "#ffd699";
export const SHADOW = "#080d15";
// Thin teal or amber over navy turns grey, so each fades out through a deeper neighbour.
const BLUE = "#1f62b0";
export const RUST = "#c2502e";

export interface Scheme {
  accent: string;
  haze: string;
}

export const COOL: Scheme = { accent: TEAL, haze: BLUE };
export const WARM: Scheme = { accent: AMBER, haze: RUST };

export type Stop = [offset: number, colour: string, opacity: number];

export function stops(...list: Stop[]): string {
  return list
    .map(([at, colour, alpha]) => `<stop offset="${at}" stop-color="${colour}" stop-opacity="${alpha}"/>`)
    .join("");
}

/** A light that dies away on a curve, because a straight fall shows its edge. */
export function glow(id: string, colour: string, falloff: number): string {
  const curve = times(21, (n): Stop => [n / 20, colour, ((1 + Math.cos((Math.PI * n) / 20)) / 2) ** falloff]);
  return `<radialGradient id="${id}">${stops(...curve)}</radialGradient>`;
}

/** The region is fixed, because the default one would clip the blur of a thin shape. */
export function filter(id: string, steps: string): string {
  return `<filter id="${id}" filterUnits="userSpaceOnUse" x="-900" y="-600" width="1800" height="1200"
    color-interpolation-filters="sRGB">${steps}</filter>`;
}

/** Eats into a shape with fractal noise, so that it reads as gas or cloud. */
export function mottle(id: string, frequency: string, seed: number, contrast: number, bias: number): string {
  return filter(
    id,
    `<feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="5" seed="${seed}"/>
    <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  ${contrast} 0 0 0 ${bias}"/>
    <feComposite in="SourceGraphic" operator="in"/>`,
  );
}

export function sharedPaint(scheme: Scheme): string {
  return [
    glow("pale", PALE, 2.5),
    glow("accent", scheme.accent, 1.3),
    glow("haze", scheme.haze, 1.2),
    glow("blue", BLUE, 1.5),
    glow("night", NIGHT, 0.8),
    ...[1, 3, 8, 20].map((size) => filter(`blur${size}`, `<feGaussianBlur stdDeviation="${size}"/>`)),
  ].join("");
}
