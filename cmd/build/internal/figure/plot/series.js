// Runs at build time, and hands a game that the engine has played to the browser's own series.js.
import * as Series from 'static/js/series.js';
/** @import { Course } from 'static/js/series.js' */

/**
 * Plots a stretch of a game. Numbers are rounded, so that they are the same on every machine.
 * @type {(course: Course, from: number, to: number, scale: string) => string}
 */
export function plot({ factor, length, pAfter, logMeasure, measureAfter }, from, to, scale) {
  const course = { factor, length, pAfter, logMeasure, measureAfter }; // Each look at Go's own object is slow.
  const log = scale ? scale === 'log' : Series.needsLog(course, from, to);
  const plotted = { ...Series.plot({ course, from, to, log }), log };
  return JSON.stringify(plotted, (_, value) => (typeof value === 'number' ? Math.round(value * 1000) / 1000 : value));
}
